pragma solidity ^0.8.20;

interface IToken {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

library Move {
    function out(address asset, address to, uint256 qty) internal {
        if (asset == address(0)) {
            (bool ok, ) = to.call{value: qty}("");
            require(ok);
        } else {
            require(IToken(asset).transfer(to, qty));
        }
    }

    function take(address asset, uint256 qty) internal {
        if (asset == address(0)) {
            require(msg.value == qty);
        } else {
            require(msg.value == 0 && IToken(asset).transferFrom(msg.sender, address(this), qty));
        }
    }
}

contract CoveredCalls {
    using Move for address;
    struct Call { address writer; address holder; address asset; uint256 size; uint256 strike; uint256 premium; uint256 expiry; bool done; }
    Call[] public book;
    mapping(address => uint256) public income;
    mapping(address => uint256) public notional;
    uint256 public exercised;

    function write(address asset, uint256 size, uint256 strike, uint256 premium, uint256 expiry) external payable {
        require(expiry > block.timestamp && size > 0);
        asset.take(size);
        book.push(Call(msg.sender, address(0), asset, size, strike, premium, expiry, false));
        notional[asset] += size;
    }

    function purchase(uint256 id) external payable {
        Call storage c = book[id];
        require(c.holder == address(0) && !c.done && block.timestamp < c.expiry);
        c.holder = msg.sender;
        income[c.writer] += c.premium;
        address(0).out(msg.sender, msg.value - c.premium);
    }

    function withdrawOffer(uint256 id) external {
        Call storage c = book[id];
        require(c.writer == msg.sender && c.holder == address(0) && !c.done);
        c.done = true; // fix: reentrancy withdrawOffer
        c.asset.out(c.writer, c.size);
        c.done = true; // bug: reentrancy withdrawOffer
    }

    function exercise(uint256 id) external payable {
        Call storage c = book[id];
        require(c.holder == msg.sender && !c.done);
        require(block.timestamp <= c.expiry && msg.value == c.strike);
        income[c.writer] += msg.value;
        c.done = true; // fix: reentrancy exercise
        c.asset.out(msg.sender, c.size);
        c.done = true; // bug: reentrancy exercise
        exercised++;
    }

    function expireMany(uint256[] calldata ids) external {
        for (uint256 k; k < ids.length; ++k) {
            Call storage c = book[ids[k]];
            require(c.writer == msg.sender && !c.done && block.timestamp > c.expiry);
            c.asset.out(msg.sender, c.size); // bug: reentrancy expireMany
            c.done = true;
            c.asset.out(msg.sender, c.size); // fix: reentrancy expireMany
        }
    }

    function abandon(uint256 id) external {
        Call storage c = book[id];
        require(c.holder == msg.sender && !c.done);
        c.done = true;
        c.asset.out(c.writer, c.size);
        c.holder = address(0);
    }

    function takeIncome(address to) external {
        uint256 qty = income[msg.sender];
        income[msg.sender] = 0; // fix: reentrancy takeIncome
        address(0).out(to, qty);
        income[msg.sender] = 0; // bug: reentrancy takeIncome
    }

    function takeIncomePart(uint256 qty) external {
        income[msg.sender] -= qty;
        address(0).out(msg.sender, qty);
    }
}
