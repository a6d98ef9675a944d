pragma solidity ^0.8.20;

interface IERC20 {
    function mint(address to, uint256 value) external;
    function burn(address from, uint256 value) external;
}

interface IAuthority {
    function can(address who, bytes32 action) external view returns (bool);
}

contract CarbonBatches {
    struct Batch {
        address developer;
        uint256 tonnes;
        uint256 issued;
        bool verified;
    }

    mapping(uint256 => Batch) public batches;
    mapping(address => uint256) public retired;
    uint256 public counter;
    error Forbidden();
    IAuthority public authority;
    IERC20 public credit;
    address public buffer;

    constructor(IAuthority _authority, IERC20 _credit, address _buffer) {
        authority = _authority;
        credit = _credit;
        buffer = _buffer;
    }

    function _need(bytes32 action) internal view {
        if (!authority.can(msg.sender, action)) revert Forbidden();
    }

    function submit(uint256 tonnes) external returns (uint256 id) {
        id = counter++;
        batches[id] = Batch(msg.sender, tonnes, 0, false);
    }

    function attest(uint256 id, uint256 tonnes) external {
        _need("VERIFY"); // fix: access-control attest
        Batch storage b = batches[id];
        if (b.verified || b.developer == address(0)) revert Forbidden();
        b.tonnes = tonnes;
        b.verified = true;
    }

    function fractionalise(uint256 id) external {
        Batch storage b = batches[id];
        if (!b.verified) revert Forbidden();
        uint256 fresh = b.tonnes - b.issued;
        b.issued = b.tonnes;
        credit.mint(buffer, fresh / 10);
        credit.mint(b.developer, fresh - fresh / 10);
    }

    function bridgeIn(address to, uint256 tonnes) external {
        _need("BRIDGE"); // fix: access-control bridgeIn
        credit.mint(to, tonnes);
    }

    function reversal(uint256 id, uint256 lost) external {
        _need("VERIFY"); // fix: access-control reversal
        if (lost > batches[id].issued) revert Forbidden();
        credit.burn(buffer, lost);
    }

    function offsetFrom(address holder, address beneficiary, uint256 tonnes) external {
        if (holder != msg.sender) _need("BROKER"); // fix: access-control offsetFrom
        credit.burn(holder, tonnes);
        retired[beneficiary] += tonnes;
    }

    function offset(address beneficiary, uint256 tonnes) external {
        credit.burn(msg.sender, tonnes);
        retired[beneficiary] += tonnes;
    }
}
