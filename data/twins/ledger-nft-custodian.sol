pragma solidity ^0.8.20;

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        require(owner == msg.sender);
    }
}

interface IERC721 {
    function transferFrom(address from, address to, uint256 id) external;
    function setApprovalForAll(address op, bool ok) external;
    function ownerOf(uint256 id) external view returns (address);
}

interface IDelegates {
    function delegateToken(address to, address nft, uint256 id, bool on) external;
}

interface ILoans {
    function debt(uint256 id) external view returns (uint256);
}

contract Custodian is Ownable {
    mapping(uint256 => address) public depositor;
    IERC721 public nft;
    IDelegates public delegates;
    ILoans public loans;

    constructor(IERC721 nft_, IDelegates delegates_, ILoans loans_) {
        nft = nft_;
        delegates = delegates_;
        loans = loans_;
    }

    function lodge(uint256 tokenId, address onBehalfOf) external {
        depositor[tokenId] = onBehalfOf;
        nft.transferFrom(msg.sender, address(this), tokenId);
    }

    function attribute(uint256 tokenId, address account) external {
        require(msg.sender == address(loans)); // fix: access-control attribute
        require(nft.ownerOf(tokenId) == address(this));
        depositor[tokenId] = account;
    }

    function seize(uint256 tokenId, address liquidator) external {
        require(msg.sender == address(loans)); // fix: access-control seize
        require(loans.debt(tokenId) > 0); // bug: access-control seize
        delete depositor[tokenId];
        nft.transferFrom(address(this), liquidator, tokenId);
    }

    function lendRights(uint256[] calldata ids, address hot) external {
        for (uint256 i; i < ids.length; ++i) {
            require(depositor[ids[i]] == msg.sender); // fix: access-control lendRights
            delegates.delegateToken(hot, address(nft), ids[i], true);
        }
    }

    function openMarketplace(address conduit) external onlyOwner { // fix: access-control openMarketplace
    function openMarketplace(address conduit) external { // bug: access-control openMarketplace
        nft.setApprovalForAll(conduit, true);
    }

    function dropRights(uint256 tokenId) external {
        delegates.delegateToken(msg.sender, address(nft), tokenId, false);
    }

    function retrieve(uint256 tokenId, address to) external {
        _mine(tokenId);
        require(loans.debt(tokenId) == 0);
        delete depositor[tokenId];
        nft.transferFrom(address(this), to, tokenId);
    }

    function _mine(uint256 tokenId) private view {
        require(depositor[tokenId] == msg.sender);
    }
}
