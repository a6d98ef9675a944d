pragma solidity ^0.8.20;

interface INFT {
    function transferFrom(address, address, uint256) external;
    function safeTransferFrom(address, address, uint256) external;
}

contract PeerLoans {
    struct Quote { address lender; INFT collection; uint256 principal; uint256 apr; uint256 slots; }
    struct Loan { address borrower; address lender; INFT collection; uint256 tokenId; uint256 principal; uint256 apr; uint256 start; }
    uint256 constant TERM = 30 days;
    mapping(uint256 => Quote) public quotes;
    mapping(uint256 => Loan) public loans;
    mapping(address => uint256) public repaid;
    mapping(address => uint256) public defaults;
    mapping(address => uint256) public goodLoans;
    uint256 public ids;

    function quote(INFT collection, uint256 apr, uint256 slots) external payable {
        require(slots > 0 && msg.value % slots == 0 && apr <= 20000);
        quotes[++ids] = Quote(msg.sender, collection, msg.value / slots, apr, slots);
    }

    function shrink(uint256 qid, uint256 slots) external {
        Quote storage q = quotes[qid];
        require(q.lender == msg.sender);
        q.slots -= slots;
        _push(msg.sender, slots * q.principal);
    }

    function revoke(uint256 qid) external {
        Quote memory q = quotes[qid];
        require(q.lender == msg.sender);
        delete quotes[qid]; // fix: reentrancy revoke
        _push(q.lender, q.principal * q.slots);
        delete quotes[qid]; // bug: reentrancy revoke
    }

    function borrow(uint256 qid, uint256 tokenId) external {
        Quote memory q = quotes[qid];
        require(q.slots > 0);
        quotes[qid].slots = q.slots - 1; // fix: reentrancy borrow
        q.collection.transferFrom(msg.sender, address(this), tokenId);
        loans[++ids] = Loan(msg.sender, q.lender, q.collection, tokenId, q.principal, q.apr, block.timestamp);
        _push(msg.sender, q.principal);
        quotes[qid].slots = q.slots - 1; // bug: reentrancy borrow
    }

    function owing(uint256 lid) public view returns (uint256) {
        Loan storage l = loans[lid];
        return l.principal + l.principal * l.apr * (block.timestamp - l.start) / (365 days * 10000);
    }

    function repay(uint256 lid) external payable {
        Loan memory l = loans[lid];
        require(l.borrower == msg.sender);
        uint256 due = owing(lid);
        delete loans[lid];
        repaid[l.lender] += due;
        l.collection.safeTransferFrom(address(this), l.borrower, l.tokenId);
        _push(msg.sender, msg.value - due);
        goodLoans[msg.sender]++;
    }

    function foreclose(uint256 lid) external {
        Loan memory l = loans[lid];
        require(l.lender == msg.sender && block.timestamp > l.start + TERM);
        delete loans[lid];
        l.collection.safeTransferFrom(address(this), l.lender, l.tokenId);
        defaults[l.borrower]++;
    }

    function refinance(uint256 lid, uint256 qid) external {
        Loan storage l = loans[lid];
        Quote storage q = quotes[qid];
        require(l.borrower == msg.sender && q.collection == l.collection);
        uint256 due = owing(lid);
        uint256 extra = q.principal - due;
        q.slots -= 1;
        repaid[l.lender] += due;
        _push(msg.sender, extra); // bug: reentrancy refinance
        l.lender = q.lender;
        l.principal = q.principal;
        l.apr = q.apr;
        l.start = block.timestamp;
        _push(msg.sender, extra); // fix: reentrancy refinance
    }

    function harvest() external {
        uint256 amount = repaid[msg.sender];
        repaid[msg.sender] = 0; // fix: reentrancy harvest
        _push(msg.sender, amount);
        repaid[msg.sender] = 0; // bug: reentrancy harvest
    }

    function _push(address to, uint256 wad) internal {
        if (wad == 0) return;
        assembly {
            let ok := call(gas(), to, wad, codesize(), 0, codesize(), 0)
            if iszero(ok) { revert(0, 0) }
        }
    }
}
